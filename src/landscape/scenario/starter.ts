const LANDSCAPE = `// A template is not painted, but can be copied further on.
overlay Vein { algo=rndchecker; zoomX=-100; zoomY=-100; turbulence=100; };

map Valley {
  // The ground lies below a wave. All that is inside it paints only there.
  overlay { mat=Earth; tex=Smooth; algo=sin; zoomX=50; zoomY=-100; oy=20; turbulence=10;
    // A larger a makes a pattern rarer.
    Vein { mat=Rock; tex=Rough; a=8; };
    // A cave. Tunnel is open, but underground.
    overlay { mat=Tunnel; tex=Smooth; x=20; y=55; wdt=25; hgt=10; turbulence=100; loosebounds=1; };
    // Gold, only in the lower half.
    overlay { y=50; } & Vein { mat=Gold; tex=Rough; a=10; };
  };
};
`;
const SCENARIO = `[Head]
Title=My Valley

[Landscape]
MapWidth=100
MapHeight=60

; How hard Digger is here, from 1 to 8. Clonk passes over this.
[Digger]
Danger=2
`;

export const STARTER = { 'Landscape.txt': LANDSCAPE, 'Scenario.txt': SCENARIO };
