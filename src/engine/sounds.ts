/** What a game can ask to be heard. The host decides how each one sounds. */
export type Sound = SharedSound | TetrisSound | QuappeSound | SpaceSound | RushSound | DiggerSound | TitleTune;

type SharedSound = 'high-beep' | 'low-beep' | 'drop' | 'fanfare' | 'march' | 'pickup' | 'goal' | 'hurt';
type TetrisSound = 'spin' | 'four-rows' | 'garbage';
type QuappeSound = 'hop' | 'splash' | 'croak';
type SpaceSound = 'shot' | 'blast' | 'siren' | ArcadeWeaponSound | ArcadeFoeSound | ArcadeRewardSound;
type ArcadeWeaponSound = 'lance' | 'seeker' | 'salvo' | 'bomb' | 'hit' | 'clank' | 'shield';
type ArcadeFoeSound = 'zap' | 'charge' | 'ray';
type ArcadeRewardSound = 'gem' | 'power-up' | 'chain' | 'formation' | 'homecoming';
type RushSound = 'relay' | 'horn' | 'horns' | 'rush' | 'bell' | 'ship-horn' | 'whistle' | WaveSound;
type WaveSound = 'roll-low' | 'roll-middle' | 'roll-high' | 'green-wave';
type DiggerSound = 'spade' | 'fuse' | 'boom' | 'creak' | 'thud' | 'hiss' | 'whack' | 'coins' | ExpeditionSound;
type ExpeditionSound = 'rumble' | 'sizzle' | 'flame' | 'screech' | 'giggle' | 'quake' | 'roar';

/** Each is played as its game's start screen opens. */
export type TitleTune = `${'tetris' | 'duplix' | 'quappe' | 'spacemission' | 'rushhour' | 'digger'}-title`;
