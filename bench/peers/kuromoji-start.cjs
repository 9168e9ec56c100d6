// The least that a program on kuromoji must do to analyse its argument.
const { dirname, join } = require('node:path');

const dicPath = join(dirname(require.resolve('kuromoji/package.json')), 'dict');
require('kuromoji')
  .builder({ dicPath })
  .build((error, tokenizer) => {
    if (error) throw error;
    console.log(tokenizer.tokenize(process.argv[2]));
  });
