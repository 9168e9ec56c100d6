/** The library: the analyser, n-grams, the Markov model and the HMM tools. It loads no chat SDK. */
export { Analyser } from './core/analyser/analyser.js';
export type { DrawnEdge, DrawnNode, LatticeDrawing } from './core/analyser/drawing.js';
export type { Analysis, Morpheme, Token } from './core/analyser/token.js';
export type { AddedWord } from './core/dictionary/added-words.js';
export type { UserWord, WordClass } from './core/dictionary/user-word.js';
export { FileError, UsageError, UserError } from './core/errors.js';
export { type Evaluation, evaluate, type Score } from './core/hmm/evaluate.js';
export { HmmModel } from './core/hmm/hmm-model.js';
export { type Round, reestimate } from './core/hmm/reestimate.js';
export type { TaggedSentence, TaggedWord } from './core/hmm/tagged-text.js';
export * from './library/corpus.js';
export { tag } from './library/tag.js';
export { buildDictionary } from './models/compile.js';
export { readTagged, saveHmm, trainHmm } from './models/hmm-files.js';
export { builtInModels, loadAnalyser } from './models/load.js';
export { readUserDictionary } from './models/user-dictionary.js';
