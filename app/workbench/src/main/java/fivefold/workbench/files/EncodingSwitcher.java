package fivefold.workbench.files;

import fivefold.game.text.Messages;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.files.Formats;
import fivefold.session.files.Opener;
import fivefold.session.records.Document;
import fivefold.workbench.exchange.EncodingDialog;
import jakarta.inject.Inject;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Opens a file again, in an encoding that the user picks from a preview. */
@Creatable
public final class EncodingSwitcher {
    private static final Messages TEXT = Messages.of(EncodingSwitcher.class);

    private final Opener opener;
    private final Formats formats;
    private final FileDialogs dialogs;

    @Inject
    EncodingSwitcher(Opener opener, Formats formats, FileDialogs dialogs) {
        this.dialogs = dialogs;
        this.opener = opener;
        this.formats = formats;
    }

    /** For a record that has no file, such as one game of a collection, it asks which file is meant. */
    public void reopen(Document document) {
        Path own = document.file().path();
        Path file = own != null ? own : dialogs.choose(TEXT.get("recode.title"));
        if (file == null) {
            return;
        }
        RecordFiles files = formats.files();
        Reading how = opener.reading();
        Charset encoding = EncodingDialog.ask(
                String.valueOf(file.getFileName()),
                own == null ? null : document.file().origin().encoding(),
                (tried, progress) -> files.read(file, how.in(tried), progress).study());
        if (encoding != null) {
            opener.reopen(file, encoding);
        }
    }
}
