//! The server as its clients meet it. One binary holds every module, so it links once.

#[macro_use]
mod harness;

mod assisted;
mod bad_input;
mod bots;
#[cfg(target_os = "linux")]
mod cluster;
mod coop;
mod daily;
mod daily_calendar;
mod daily_secrecy;
mod durability;
#[cfg(target_os = "linux")]
mod faults;
mod files;
mod finding;
mod fuzz;
mod guard;
mod human_games;
mod leaderboards;
mod limits;
mod moderation;
mod moving;
mod operations;
mod pairs;
mod pairs_secrecy;
mod people;
mod profiles;
mod race;
mod race_secrecy;
mod release;
mod replays;
mod rest;
mod resume;
mod retention;
mod room_limits;
mod secrecy;
mod site;
mod sweeping;
mod talk;
