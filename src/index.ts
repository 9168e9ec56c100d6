/** The library: the analyser, n-grams, the Markov model and the HMM tools. It loads no chat SDK. */
export { Analyser } from './analyser/analyser.js';
export type { AddedWord } from './analyser/dictionary/added-words.js';
export type { UserWord, WordClass } from './analyser/dictionary/user-word.js';
export type { DrawnEdge, DrawnNode, LatticeDrawing } from './analyser/drawing.js';
export { HmmModel } from './analyser/hmm/hmm-model.js';
export type { Analysis, Morpheme, Token } from './analyser/token.js';
export { type Evaluation, evaluate, type Score } from './analyser/training/evaluate.js';
export { type Round, reestimate } from './analyser/training/reestimate.js';
export type { TaggedSentence, TaggedWord } from './analyser/training/tagged-text.js';
export * from './library/corpus.js';
export { senryu } from './library/senryu.js';
export * from './library/tag.js';
export { buildDictionary } from './models/compile.js';
export { readTagged, saveHmm, trainHmm } from './models/hmm-files.js';
export { builtInModels, loadAnalyser } from './models/load.js';
export { readUserDictionary } from './models/user-dictionary.js';
export { FileError, UsageError, UserError } from './support/errors.js';
