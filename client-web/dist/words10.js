/* Generated from client-web/src. Do not edit. */
const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./en16.js","./en.js","./rolldown-runtime.js"])))=>i.map(i=>d[i]);
import{Qt as e,Zt as t}from"./app.js";var n=e({en:()=>t(()=>import(`./en16.js`),__vite__mapDeps([0,1,2]),import.meta.url),zh:()=>t(()=>import(`./zh16.js`),[],import.meta.url)});export{n as t};