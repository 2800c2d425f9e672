// `npm run build` bundles this file alone, and runs it.
import { dirname } from 'node:path';
import { LANGUAGES_FOLDER, LANGUAGE_IDS, readLanguage } from '../storage/language-files';
import { bundle } from './bundle';
import { problemsWith } from './check-languages';
import { namesInUse, textsInUse } from './texts-in-use';

async function main(): Promise<void> {
  const [texts, names] = [textsInUse(dirname(LANGUAGES_FOLDER)), namesInUse()];
  const problems = LANGUAGE_IDS.slice(1).flatMap((id) => problemsWith(readLanguage(id), texts, names));
  for (const problem of problems) console.error(`src/languages/${problem}`);
  if (problems.length) process.exit(1);
  await bundle();
}

void main();
