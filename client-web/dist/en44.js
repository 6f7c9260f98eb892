/* Generated from client-web/src. Do not edit. */
var e={title:`Notice`,read:`Read`,dismiss:`Dismiss the notice`};export{e as words};