import { SCENERIES } from '../rules/level';
import { CITY_HEADING, entryText } from './entry-text';
import { SIGNS_COMMENT, VERSION_COMMENT, sceneryComment } from './map-format';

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

const MAP_WITH_SIGNS = `${SIGNS_COMMENT}
${sceneryComment('village')}
; Signs and scenery need the version line above. A sign replaces a piece of street.
;   < > ^ v  make a street one-way, as far as the next crossing
;   O        is a roundabout, which needs no lights
;   #        is a level crossing, and its railway runs across the whole town
;   =        is a lift bridge over a river, which the player opens for boats
; The sceneries are ${SCENERIES.join(', ')}.
    |      |
    |      |
    #      #
    |      |
    |      |
----O------+----=---
    |      |
    |      |
    |      ^
    |      |
    |      |
`;

export const STARTER = {
  'level.txt': `${CITY_HEADING}${entryText('Main Street')}${entryText('Station Road')}end\n`,
  '1.map': MAP,
  '2.map': MAP_WITH_SIGNS,
};
