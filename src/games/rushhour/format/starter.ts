import { CITY_HEADING, entryText } from './entry-text';
import { VERSION_COMMENT } from './map-format';

const MAP = `${VERSION_COMMENT}
; Draw streets with -, | and +. One that reaches the edge is a way in and out.
      |      |
      |      |
      |      |
      |      |
      |      |
------+------+------
      |      |
      |      |
      |      |
      |      |
      |      |
`;

export const STARTER = { 'level.txt': `${CITY_HEADING}${entryText('Main Street')}end\n`, '1.map': MAP };
