import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { showFailure } from "../ui/Toast";
import { openDialog } from "./actions";
import type { Offer } from "./policy";
import type { RoomProps } from "./store";

/** They come from higher layers, such as other policies, which the room can't import. */
export const AllOffers = createContext<Offer[]>([]);

export function Offers({ store, place }: RoomProps & Pick<Offer, "place">): JSX.Element {
  const { room } = store.state;
  const offers = useContext(AllOffers).filter(
    (offer) => offer.place === place && room && offer.suits(room),
  );
  return (
    <>
      {offers.map((offer) => (
        <button
          key={offer.label()}
          type="button"
          class={place === "controls" ? "button small" : "button"}
          onClick={() =>
            offer.dialog.load().then((Dialog) => openDialog(store, { Dialog })(), showFailure)
          }
        >
          {offer.label()}
        </button>
      ))}
    </>
  );
}
