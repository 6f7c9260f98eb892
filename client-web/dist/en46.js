/* Generated from client-web/src. Do not edit. */
var e={goTo:e=>`Go to ${e}`,follow:e=>`Follow ${e}`};export{e as words};