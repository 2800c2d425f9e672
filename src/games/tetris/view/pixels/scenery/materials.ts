// What the scenes are built of, as it looks in white light. Each that a scene uses costs it six colours.

export const BRICK = 0xb84c38,
  PLASTER = 0xe8e0d4,
  GOLD = 0xe8b038,
  COPPER = 0x389870,
  COBALT = 0x3c68c0,
  STONE = 0x84808c,
  TIMBER = 0x98643c,
  FIR = 0x2c6848,
  LEAF = 0x68a038,
  SNOW = 0xf0f4ff;
