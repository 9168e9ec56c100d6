import { paintBarChart } from './bar-chart.js';
import { paintGraph } from './paint-graph.js';
import { paintRuby } from './ruby.js';
import { paintWordCloud } from './word-cloud.js';

/** Every kind of picture. Each takes plain data, which is copied to the worker thread. */
export const painters = {
  graph: paintGraph,
  barChart: paintBarChart,
  ruby: paintRuby,
  wordCloud: paintWordCloud,
};
