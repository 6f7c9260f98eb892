/* Generated from client-web/src. Do not edit. */
import{Cn as e}from"./app.js";function t(t){return n=>{let r=n instanceof e&&t[n.code];throw r?new e(``,r):n}}export{t};