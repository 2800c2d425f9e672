// The letters a to e are the skin from dark to light, y and z the belly, and r and s the scarf. K stays dark in a blink.

export const SMALL_FROGS = {
  front: `
    ..www....www..
    .wwwww..wwwww.
    .wwkkweewkkww.
    .dwKKweewKKwc.
    eddwwddddwwdcc
    dadeeeeddddcac
    .daaaaaaaaaac.
    .srrrrrrrrrrs.
    edasrrrrrrsacc
    dcadyyrrzzcacb
    ddadddzzccbacb`,
  back: `
    ..www....www..
    .wwkkw..wkkww.
    .weeewddweedw.
    ..edeeeedddc..
    ..srrrrrrrrs..
    dd.edsrrsdc.cc
    .edaeedrrdadc.
    eeeaeeddrsaddb
    eddcaedddadccb
    .dccaddccacbb.
    eddd.bccb.dccb`,
  leapingUp: `
    ..www....www..
    .wwkkw..wkkww.
    dweeewddweedwc
    ddedeeeedddccc
    ..srrrrrrrrs..
    ...edsrrsdc...
    ...eeedrrdc...
    ..eeeeddrscc..
    .eedcddddbdcb.
    .ed..bccb..cb.
    ..dd......cc..
    ..dd......cc..
    dddc......cccb`,
  leapingDown: `
    ddd........ccb
    .dwww.dc.wwwb.
    .wwwwwddwwwww.
    .wwkkweewkkww.
    .dwkkweewkkwc.
    eddwwddddwwdcc
    dadeeeeddddcac
    .daaammmmaaac.
    .srrrrrrrrrrs.
    ddcsrrrrrrsccb
    dc..yyrrzz..cb
    d.d..yzzz..c.b`,
  side: `
    ........wwww..
    .......wwwkkw.
    .......wwwkkw.
    .....rrewwwdee
    ...eerrdeedddd
    ..eeesrrdadddc
    .eeddsrrrdaaa.
    edaaadsrrrrrs.
    daeeeadsrrsz..
    cadddcadcyz...
    .cddddcaddd...`,
  leapingSideways: `
    ............wwww..
    ...........wwwkkw.
    ...........wwwkkw.
    ......eeerrewwwdee
    ....eeeeerrdeedddd
    ...eeddddsrrdadddc
    ..eedadddsrrrdaaa.
    .eddcacddcsrrrrrs.
    ddcbbayyyyysrrdd..
    dc.cb.zzzzzz..cdd.
    dd.cc...........dd`,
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
