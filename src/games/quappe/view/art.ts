// Whatever has a front faces right. The small pictures have two letters to a square pixel, and keep to two colours in a cell.

export { FLY_ART, HARMLESS_SNAKE_ART, LILY_PAD, OTTER_ART, SNAKE_ART } from './art/animals';
export { CROCODILE_ART, LURKER_ART } from './art/crocodiles';
export { LOG_ART, TURTLE_ART } from './art/floats';
export { FACES, FROG, GIRL, SQUASHED } from './art/frogs';
export { VEHICLE_ART } from './art/vehicles';
export { MEADOW as GROUND } from './art/themes';
