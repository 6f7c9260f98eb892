/* Generated from client-web/src. Do not edit. */
var e={afterRound:(e,t)=>`已赛 ${e}/${t} 轮`,rounds:e=>`${e} 轮`,membersOnly:`仅限成员`};export{e as words};