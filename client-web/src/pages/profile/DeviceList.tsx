import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { announce } from "../../base/announce";
import { formatDate } from "../../base/format";
import { isRefusal } from "../../base/http";
import { newcomer, requestAsPlayer, setIdentity } from "../../base/identity";
import type { Device, Devices } from "../../generated/protocol";
import { askAfreshNextTime, mayUseCode, signedInAs } from "../../ui/access/signIn";
import { Confirm } from "../../ui/Dialog";
import { FetchStatus } from "../../ui/FetchStatus";
import { showFailure } from "../../ui/Toast";
import { useFetch } from "../../ui/useFetch";
import { profileWords } from "./words";

const TOKENS = "players/me/tokens";

function nameOf({ browser, system }: Device): string {
  const words = profileWords.value;
  return browser && system
    ? words.deviceName(browser, system)
    : (browser ?? system ?? words.unknownDevice);
}

export function DeviceList(): JSX.Element {
  const fetched = useFetch<Devices>(TOKENS);
  const [leaving, setLeaving] = useState<Device | "others">();
  const heading = useRef<HTMLHeadingElement>(null);
  const words = profileWords.value;
  const devices = fetched.value?.devices ?? [];

  const signOut = async (which: Device | "others"): Promise<void> => {
    const path = which === "others" ? TOKENS : `${TOKENS}/${which.id}`;
    await requestAsPlayer(path, { method: "DELETE" }).catch((error) => {
      // It has been signed out already, from another device.
      if (!isRefusal(error, "not_found")) throw error;
    });
    announce(words.signedOut);
    if (which !== "others" && which.current) {
      askAfreshNextTime(true);
      return setIdentity(newcomer());
    }
    fetched.refetch();
    // The button that had the focus is about to go.
    heading.current?.focus();
  };

  const row = (device: Device): JSX.Element => {
    const day = (ms: number): string => formatDate(ms, { dateStyle: "medium" });
    const name = device.current ? words.thisDevice(nameOf(device)) : nameOf(device);
    return (
      <li key={device.id}>
        <div>
          <b>{name}</b>
          <p class="hint">{words.deviceDates(day(device.created_at_ms), day(device.used_at_ms))}</p>
        </div>
        {/* A guest who signed out of their own device might have no way back. */}
        {(!device.current || signedInAs.value) && (
          <button
            type="button"
            class="button small"
            aria-label={`${words.signOut}: ${name}`}
            onClick={() => setLeaving(device)}
          >
            {words.signOut}
          </button>
        )}
      </li>
    );
  };

  const question = (which: Device | "others"): { title: string; text: string } => {
    if (which !== "others" && which.current) return words.confirmSignOutHere;
    return {
      title: which === "others" ? words.signOutOthersTitle : words.signOutTitle(nameOf(which)),
      text: mayUseCode.value ? words.signOutHint + words.signOutCodeHint : words.signOutHint,
    };
  };

  return (
    <section class="stack devices">
      <h2 ref={heading} tabIndex={-1}>
        {words.devices}
      </h2>
      {devices.length > 0 && (
        <ul class="card" aria-label={words.devices}>
          {devices.map(row)}
        </ul>
      )}
      <FetchStatus fetched={fetched} />
      {devices.length > 1 && (
        <button type="button" class="button" onClick={() => setLeaving("others")}>
          {words.signOutOthers}
        </button>
      )}
      {leaving && (
        <Confirm
          {...question(leaving)}
          verb={words.signOut}
          onConfirm={() => signOut(leaving).catch(showFailure)}
          onClose={() => setLeaving(undefined)}
        />
      )}
    </section>
  );
}
