package fivefold.workbench.files;

import fivefold.formats.image.ImageFormat;
import fivefold.game.text.Messages;
import fivefold.records.files.Counts;
import fivefold.records.files.RecordFiles;
import fivefold.session.files.FilePrompts;
import fivefold.session.files.Formats;
import fivefold.session.files.GameList;
import fivefold.session.files.RecentFiles;
import fivefold.workbench.exchange.GamePicker;
import fivefold.workbench.exchange.RemarksDialog;
import fivefold.workbench.ui.Problems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.jspecify.annotations.Nullable;

/** The dialogs of opening and saving. */
public final class FileDialogs implements FilePrompts {

    private static final Messages TEXT = Messages.of(FileDialogs.class);

    private final Formats formats;
    private final RecentFiles recent;

    public FileDialogs(Formats formats, RecentFiles recent) {
        this.formats = formats;
        this.recent = recent;
    }

    public @Nullable Path choose(String title) {
        String chosen = openDialog(SWT.NONE, title).open();
        return chosen == null ? null : Path.of(chosen);
    }

    public List<Path> chooseToOpen() {
        return chooseSeveral(TEXT.get("open.title"));
    }

    /** None if the user cancels. */
    public List<Path> chooseSeveral(String title) {
        FileDialog dialog = openDialog(SWT.MULTI, title);
        return dialog.open() == null
                ? List.of()
                : Arrays.stream(dialog.getFileNames())
                        .map(Path.of(dialog.getFilterPath())::resolve)
                        .toList();
    }

    public @Nullable Path chooseFolder(String title) {
        DirectoryDialog dialog = new DirectoryDialog(Problems.parent());
        dialog.setText(title);
        dialog.setFilterPath(recent.folder());
        String chosen = dialog.open();
        return chosen == null ? null : Path.of(chosen);
    }

    @Override
    public @Nullable Named askWhereToSave(String title, @Nullable String folder, String suggested, List<Kind> kinds) {
        FileDialog dialog = dialog(SWT.SAVE, title, folder, kinds);
        dialog.setOverwrite(false);
        dialog.setFileName(suggested);
        String typed = dialog.open();
        return typed == null ? null : new Named(Path.of(typed), Math.max(0, dialog.getFilterIndex()));
    }

    @Override
    public int ask(String title, String question, String... answers) {
        return Problems.ask(title, question, answers);
    }

    @Override
    public void refuse(String title, String message) {
        Problems.show(title, message);
    }

    @Override
    public void warn(String title, String message) {
        Problems.warn(title, message);
    }

    @Override
    public void list(String title, String outcome, List<String> remarks) {
        RemarksDialog.list(title, outcome, remarks);
    }

    @Override
    public void remark(String name, List<String> warnings) {
        RemarksDialog.tell(name, warnings);
    }

    @Override
    public boolean acceptsPart(String name, List<String> damage, Counts part) {
        return RemarksDialog.offerPart(name, damage, part);
    }

    @Override
    public List<Integer> pickGames(String name, GameList games) {
        return GamePicker.ask(name, games, true);
    }

    private FileDialog openDialog(int style, String title) {
        List<Kind> kinds =
                new ArrayList<>(formats.installed().stream().map(Kind::of).toList());
        kinds.add(new Kind(TEXT.get("pictures"), ImageFormat.EXTENSIONS));
        Stream<String> all = kinds.stream().flatMap(kind -> kind.extensions().stream());
        kinds.add(
                0,
                new Kind(
                        TEXT.get("allRecords"),
                        Stream.concat(all, RecordFiles.ARCHIVES.stream()).toList()));
        kinds.add(new Kind(TEXT.get("allFiles"), List.of()));
        return dialog(SWT.OPEN | style, title, recent.folder(), kinds);
    }

    private static FileDialog dialog(int style, String title, @Nullable String folder, List<Kind> kinds) {
        FileDialog dialog = new FileDialog(Problems.parent(), style);
        dialog.setText(title);
        dialog.setFilterNames(kinds.stream().map(Kind::title).toArray(String[]::new));
        dialog.setFilterExtensions(kinds.stream().map(FileDialogs::patterns).toArray(String[]::new));
        dialog.setFilterPath(folder == null ? System.getProperty("user.home") : folder);
        return dialog;
    }

    /** GTK matches by case, and files from Windows are often named in capitals. */
    private static String patterns(Kind kind) {
        return kind.extensions().isEmpty()
                ? "*"
                : kind.extensions().stream()
                        .flatMap(extension -> Stream.of(extension, extension.toUpperCase(Locale.ROOT)))
                        .distinct()
                        .map("*."::concat)
                        .collect(Collectors.joining(";"));
    }
}
