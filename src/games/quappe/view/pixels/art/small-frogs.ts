// The letters a to e are the skin from dark to light, y and z the belly, and r and s the scarf. K stays dark in a blink.

export const SMALL_FROGS = {
  front: `
    ..www....www..
    .wwwww..wwwww.
    .wwkkweewkkww.
    .dwKKwddwKKwc.
    eddwwddddwwdcc
    daddddddddddac
    .daaaaaaaaaac.
    ..cyyyyyyyzb..
    .dasrrrrrrsac.
    edcadyrrzcaccb
    dcbadyyyzcabcb
    .bbadzzzzcabb.
    ddcadd..dcaccb`,
  back: `
    ..www....www..
    .wwkww..wwkww.
    .wwkwweewwkww.
    .cwwwdeedwwwb.
    .cddeeeedddcb.
    d.srrrrrrrrs.c
    dcadeddrrccacb
    ..adedddrcba..
    .edaddbddcadc.
    eddadddddcaccb
    ddcacdbdcbaccb
    .cbbabccbabbb.
    ddc........ccb`,
  leapingUp: `
    ..www....www..
    .wwkww..wwkww.
    .wwkwweewwkww.
    .cwwwdeedwwwb.
    dacdeeeedddcac
    dcsrrrrrrrrscb
    .ccdeddrrccbb.
    ...dedddrcb...
    ...dddbddcb...
    ..edddddccdc..
    .edccdbccbccb.
    .dcb.bccb.ccb.
    .dc........cb.
    ..dc......cb..
    ..dc......cb..
    .ddc......ccb.
    dd.dc....cc.cb`,
  leapingDown: `
    ddc........ccb
    .dc........cb.
    .dcc......ccb.
    ..wwwbccbwww..
    .wwwwwccwwwww.
    .wwkkweewkkww.
    .dwkkwddwkkwc.
    eddwwddddwwdcc
    daddddddddddac
    .daaaaaaaaaac.
    ..cyammmmazb..
    ..dsrrrrrrsc..
    .dc.yyrrzz.cb.
    .dc..zzzz..cb.
    ddc........ccb
    d.d........c.b`,
  side: `
    ........www...
    .......wwwww..
    .......wwkkw..
    ......edwkkwd.
    .....rdddwwdde
    ...edrrdaddddc
    ..eddsrddaaaaa
    .eddbdrrcyyyz.
    edaaadsrryyz..
    daeedacdyyz...
    caddcacdazz...
    .accbaacd.....
    .cdddc.cddc...`,
  leapingSideways: `
    .............www...
    ............wwwww..
    ............wwkkw..
    .......rrrredwkkwd.
    .....eeeddrrddwwdde
    ...eeddbddsrddaaaaa
    d.eddacdddcrrcyyyz.
    ddcccbacyyyzdcc....
    cb.bb...zzz..cdd...
    c.............cdd..`,
  flat: `
    d.d..www....www..c.c
    .dd.wkwww..wwwww.cc.
    ..ddwwwwwddwwwwwcc..
    ....wwwwwddwwwkw....
    ...edwwwddddwwwcb...
    ..eddddddmmdddcccb..
    ..kakakakakakakakb..
    ...srrrrrrrrrrrrs...
    ..dakakakakakakakc..
    .ddc..bccccccb..ccb.
    dd.d............c.cb`,
};
