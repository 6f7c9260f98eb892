/* Generated from client-web/src. Do not edit. */
var e={title:`公告`,read:`查看`,dismiss:`关闭公告`};export{e as words};