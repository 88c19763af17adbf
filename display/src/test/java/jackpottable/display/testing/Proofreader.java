package jackpottable.display.testing;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.text.Language;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Audits pages in one language at 800×480, where words have least room. {@code -Dscreenshots=DIR} keeps pictures. */
public final class Proofreader {
    private final Language language;

    private final List<String> problems = new ArrayList<>();

    /** No text may be cut short, so give the players ordinary names. */
    public Proofreader(Language language) {
        this.language = language;
    }

    public void read(String page, TableRig rig) {
        rig.guest.layoutProblems(List.of()).forEach(problem -> problems.add(page + ", " + problem));
        if (rig.faults.has(Fault.Part.SCREEN)) {
            problems.add(page + " could not be drawn");
        }
        Optional.ofNullable(System.getProperty("screenshots"))
                .ifPresent(folder -> rig.guest.photographs(Path.of(folder, language.code(), page + ".png")));
    }

    public void readAlsoUnderABanner(String page, TableRig rig) {
        read(page, rig);
        rig.guest.after(() -> rig.faults.indicator(Fault.Part.DISK).raise(Said.AS_GIVEN.with("The disk is full.")));
        rig.guest.layoutProblems(List.of()).forEach(problem -> problems.add(page + " under a banner, " + problem));
    }

    public List<String> problems() {
        return problems;
    }
}
