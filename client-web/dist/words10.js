/* Generated from client-web/src. Do not edit. */
const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./en16.js","./en.js","./rolldown-runtime.js"])))=>i.map(i=>d[i]);
import{Xt as e,Zt as t}from"./app.js";var n=t({en:()=>e(()=>import(`./en16.js`),__vite__mapDeps([0,1,2]),import.meta.url),zh:()=>e(()=>import(`./zh16.js`),[],import.meta.url)});export{n as t};