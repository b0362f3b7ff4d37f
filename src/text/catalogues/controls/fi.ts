import type { Translation } from "../../catalogue.ts";
import type en from "./en.ts";

export default {
  touch: "Kosketus ja hiiri",
  touchPlay: "Pelaa kortti napauttamalla sitä tai vetämällä se pöydälle. Nosta napauttamalla nostopakkaa.",
  touchPower:
    "Näet kortin vaikutuksen painamalla sitä pitkään, hiiren oikealla painikkeella tai napauttamalla päällimmäistä korttia.",
  touchSeat: "Napauta pelaajaa, niin näet koko nimen ja voitot.",
  keyboard: "Näppäimistö",
  keyMove: "Liiku kädessä",
  keyPlayable: "Siirry sopivaan korttiin",
  keyPlay: "Pelaa kortti tai lisää se sarjaan",
  keyMain: "Pääpainike: nosta, passaa tai pelaa sarja",
  keySuit: "Valitse pata, hertta, ruutu tai risti",
  keyCancel: "Peru valinta",
  keyCall: "Huuda viimeinen kortti",
  keyCatch: "Nappaa huudon unohtanut",
  keyPower: "Mitä tämä kortti tekee",
  keyTable: "Kerro pöydän tilanne",
  keyHint: "Vihje",
  keySort: "Järjestä maan tai arvon mukaan",
  keyLog: "Kaikki siirrot",
  keyRules: "Tämän pöydän säännöt",
  keyMute: "Äänet päälle tai pois",
  keyKeys: "Tämä luettelo",
} satisfies Translation<typeof en>;
