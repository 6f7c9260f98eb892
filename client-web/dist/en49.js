/* Generated from client-web/src. Do not edit. */
import{p as e}from"./en.js";var t={afterRound:(e,t)=>`After round ${e} of ${t}`,rounds:t=>e(t,`round`),membersOnly:`Members only`};export{t as words};