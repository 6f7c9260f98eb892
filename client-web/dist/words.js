/* Generated from client-web/src. Do not edit. */
const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./en7.js","./en.js","./rolldown-runtime.js"])))=>i.map(i=>d[i]);
import{Qt as e,Zt as t}from"./app.js";var n=e({en:()=>t(()=>import(`./en7.js`),__vite__mapDeps([0,1,2]),import.meta.url),zh:()=>t(()=>import(`./zh7.js`),[],import.meta.url)});export{n as t};