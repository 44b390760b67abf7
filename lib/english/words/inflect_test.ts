import assert from "node:assert/strict";
import { inflect } from "./inflect.ts";

const ROWS = {
  "article": `
    usb stick > a
    hour > an
    heirloom > an
    hotel > a
    European city > a
    one-off > a
    unanimous vote > a
    uninformed guess > an
    UN report > a
    HTML page > an
    NATO base > a
    LED lamp > an
    SQL query > an
    11th hour > an
    110-metre race > a
    18,000-seat arena > an
    £8 fee > an
    x-axis > an
    élite team > an`,
  "plural": `
    diocese > dioceses
    woman doctor > women doctors
    day off > days off
    lady > ladies
    key > keys
    wolf > wolves
    chief > chiefs
    hero > heroes
    piano > pianos
    crisis > crises
    grandchild > grandchildren
    fireman > firemen
    German > Germans
    runner-up > runners-up
    court martial > courts martial
    cup of tea > cups of tea
    check-in > check-ins
    CEO > CEOs
    scissors > scissors
    aircraft > aircraft
    monarch > monarchs
    basis > bases
    passerby > passersby
    lens > lenses`,
  "possessive": `
    it > its
    who > whose
    McDonald's > McDonald's
    Yankees > Yankees'
    the menus > the menus'
    the alias > the alias's
    Ana > Ana's
    Charles > Charles's
    the boys > the boys'
    the women > the women's
    the boss > the boss's
    the United States > the United States'`,
  "past": `
    unban > unbanned
    render > rendered
    debut > debuted
    microchip > microchipped
    fulfil > fulfilled
    befall > befell
    beset > beset
    slit > slit
    reship > reshipped
    photoshop > photoshopped
    backlog > backlogged
    joyride > joyrode
    stop > stopped
    open > opened
    refer > referred
    try > tried
    panic > panicked
    rebuild > rebuilt
    relay > relayed
    sign up > signed up
    double-check > double-checked
    overhear > overheard
    ghostwrite > ghostwrote
    bootstrap > bootstrapped
    OK > OKed
    set > set`,
  "past-participle": `
    see > seen
    undo > undone
    run > run
    hand in > handed in
    withdraw > withdrawn`,
  "present-participle": `
    babysit > babysitting
    input > inputting
    lie > lying
    agree > agreeing
    dye > dyeing
    forget > forgetting
    be > being
    queue > queuing`,
  "third-singular": `
    go > goes
    push > pushes
    reply > replies
    obey > obeys
    quiz > quizzes
    turn off > turns off`,
  "comparative": `
    pricey > pricier
    thin > thinner
    busy > busier
    late > later
    careful > more careful
    loyal > more loyal
    tired > more tired
    well-known > better-known`,
  "superlative": `
    good > best
    sad > saddest
    pretty > prettiest
    useful > most useful
    gentle > gentlest`,
};

for (const [kind, rows] of Object.entries(ROWS)) {
  Deno.test(`inflect gives the ${kind}`, () => {
    for (const [word, form] of rows.trim().split("\n").map((row) => row.trim().split(" > "))) {
      assert.equal(inflect(kind, word), form, word);
    }
  });
}

Deno.test("British spelling doubles a final l", () => {
  assert.equal(inflect("past", "travel", "british"), "travelled");
  assert.equal(inflect("past", "travel"), "traveled");
});
