// Generated from client-web/src. Do not edit.
