/**
 * Every kind of picture. Each takes plain data, which is copied to the worker thread, and is loaded
 * when it is first drawn, since Graphviz alone takes tens of megabytes.
 */
export const painters = {
  graph: async () => (await import('./paint-graph.js')).paintGraph,
  barChart: async () => (await import('./bar-chart.js')).paintBarChart,
  ruby: async () => (await import('./ruby.js')).paintRuby,
  wordCloud: async () => (await import('./word-cloud.js')).paintWordCloud,
};
