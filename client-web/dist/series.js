/* Generated from client-web/src. Do not edit. */
import{Zn as e}from"./app.js";var t=e(null);export{t};