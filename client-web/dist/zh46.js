/* Generated from client-web/src. Do not edit. */
var e={goTo:e=>`转到 ${e}`,follow:e=>`跟随 ${e}`};export{e as words};