package jackpottable.display.pages.tournament;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.party.tournament.TournamentText;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.Podium;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confetti;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.Sunburst;
import jackpottable.display.widgets.TextStyle;
import jackpottable.hal.time.Timebase;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.paint.Color;

/** The end of a tournament or a series: the steps fill from the third up, and the winner comes last. */
public final class PodiumPage implements Page {
    private static final double KEYS = 60;
    private static final double HEADLINE = 62;
    /** For the first, second and third place: the column, and the step's share of the height. */
    private static final List<Integer> COLUMNS = List.of(1, 0, 2);

    private static final List<Double> HEIGHTS = List.of(0.42, 0.3, 0.22);
    private static final List<Color> METALS = List.of(Color.web("#F2C14E"), Color.web("#C9D1D3"), Color.web("#CD8B55"));
    private static final long STEP_NANOS = 600 * Timebase.MILLISECOND;

    private final Page lastGame;

    public PodiumPage(Page lastGame) {
        this.lastGame = lastGame;
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        MatchView match = host.match();
        Podium podium = Podium.after(match).orElseThrow();
        long start = match.celebrateAt().orElse(MatchView.LONG_AGO);
        Box page = sheet.bounds();
        Box stage = page.belowTop(HEADLINE).aboveBottom(KEYS + 2);
        sheet.add(new Sunburst(stage, sheet.palette().accent()));
        List<Box> columns =
                stage.centre(Math.min(stage.width(), 690), stage.height()).grid(3, 1, 6);
        for (int place = 0; place < podium.places().size(); place++) {
            long arrives = start + (podium.places().size() - 1 - place) * STEP_NANOS;
            drawPlace(
                    sheet,
                    columns.get(COLUMNS.get(place)),
                    place,
                    podium.places().get(place),
                    arrives);
        }
        long crowned = start + Math.max(0, podium.places().size() - 1) * STEP_NANOS;
        arrive(
                sheet,
                sheet.group(() -> sheet.text(
                        page.top(HEADLINE),
                        say(podium.headline(), Formats.names(podium.winners(), 3)),
                        TextStyle.bold(46, sheet.palette().accent()).centred().lines(2))),
                crowned,
                0);
        drawKeys(sheet, page.bottom(KEYS));
        Confetti.over(sheet, page, crowned);
    }

    private static void drawPlace(Sheet sheet, Box column, int index, Podium.Place place, long arrives) {
        Palette palette = sheet.palette();
        Box step = column.bottom(column.height() * HEIGHTS.get(index));
        sheet.add(step.rounded(10, Palette.lit(METALS.get(index))));
        Box face = step.centre(step.width(), Math.min(step.height() - 4, 100));
        double caption = place.wins().isEmpty() ? 0 : 22;
        sheet.text(
                face.top(face.height() - caption),
                String.valueOf(index + 1),
                TextStyle.bold(64, palette.night()).centred());
        Box above = column.aboveBottom(step.height() - 4).bottom(index == 0 ? 170 : 116);
        arrive(
                sheet,
                sheet.group(() -> {
                    if (caption > 0) {
                        sheet.text(
                                face.bottom(caption),
                                say(TournamentText.WINS, place.wins().orElseThrow()),
                                TextStyle.bold(18, palette.night()).centred());
                    }
                    Box figure = above.bottom(index == 0 ? 128 : 116);
                    if (index == 0) {
                        sheet.add(Icon.CROWN.in(above.top(42), palette.accent()));
                    }
                    List<Player> shown = place.players().stream().limit(3).toList();
                    double names = place.players().size() == 1 ? 48 : 74;
                    Box badges = figure.aboveBottom(names - 4);
                    List<Box> cells = badges.centre(
                                    Math.min(badges.width(), shown.size() * badges.height()), badges.height())
                            .grid(shown.size(), 1, 4);
                    for (int each = 0; each < shown.size(); each++) {
                        sheet.add(new Badge(cells.get(each), shown.get(each), sheet));
                    }
                    sheet.text(
                            figure.bottom(names),
                            Formats.names(place.players(), sheet.portrait() ? 2 : 3),
                            TextStyle.bold(index == 0 ? 34 : 26, palette.text())
                                    .centred()
                                    .lines(4));
                }),
                arrives,
                14);
    }

    private static void arrive(Sheet sheet, Group part, long at, double drop) {
        if (sheet.reducedMotion()) {
            return;
        }
        sheet.animate(now -> {
            double progress = Animation.progress((double) (now - at), 0, STEP_NANOS);
            part.setOpacity(progress);
            part.setTranslateY(-drop * (1 - Animation.easeOut(progress)));
            return progress < 1 ? Math.max(now, at) : Animation.STILL;
        });
    }

    private void drawKeys(Sheet sheet, Box foot) {
        Host host = sheet.host();
        List<Box> keys = foot.columns(3);
        Button.of(say(KitText.DONE)).with(Icon.HOME).draw(sheet, keys.get(0), host.onceSeen(Command.Simple.QUIT));
        Button.of(say(TournamentText.LAST_GAME)).quiet().draw(sheet, keys.get(1), () -> host.open(lastGame));
        Button.of(say(TournamentText.AGAIN)).primary().draw(sheet, keys.get(2), host.onceSeen(Command.Simple.REMATCH));
    }
}
