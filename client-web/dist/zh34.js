/* Generated from client-web/src. Do not edit. */
var e={average:(e,t)=>`近 ${e} 局平均：${t}`,best:e=>`最佳：${e}`,chartOf:(e,t)=>`${t} 场胜局的${e}走势`};export{e as words};