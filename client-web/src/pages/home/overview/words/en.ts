export const words = {
  unfinished: "Games to continue",
  resume: "Continue",
  tournaments: "Your tournaments",
  clubs: "Your clubs",
  newClub: "Play every week? Start a club",
  rooms: "Your rooms",
  all: "All",
  room: "Room",
};
