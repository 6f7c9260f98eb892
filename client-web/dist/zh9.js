/* Generated from client-web/src. Do not edit. */
var e={run:`闯关`,runHint:`棋盘越来越难，生命延续到下一关。`};export{e as words};