/* Generated from client-web/src. Do not edit. */
var e={run:`Play a run`,runHint:`Ever harder boards, with the lives carried over.`};export{e as words};