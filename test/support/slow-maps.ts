// Each of these takes far longer than a test waits, so an answer shows that the keyboard was not blocked.
export const SLOW_LAYER = {
  'Landscape.txt': 'map M { overlay { mat=Earth; turbulence=1000000000; lambda=1000; loosebounds=1; y=50; }; };',
  'Scenario.txt': '[Landscape]\nMapWidth=400\nMapHeight=400',
};
export const SLOW_SCRIPT = {
  'Landscape.txt': 'map M { overlay { mat=Earth; algo=script; overlay { mat=Rock; algo=border; a=20; b=20; }; }; };',
  'Script.c': 'func ScriptAlgo(x, y) { var s = 0; for (var i = 0; i < 9000; i++) s += Random(3); return y > 200; }',
};
