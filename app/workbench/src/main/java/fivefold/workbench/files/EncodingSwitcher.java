package fivefold.workbench.files;

import fivefold.game.text.Messages;
import fivefold.records.files.Reading;
import fivefold.records.files.RecordFiles;
import fivefold.session.records.Document;
import fivefold.workbench.exchange.EncodingDialog;
import fivefold.workbench.ui.Problems;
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

    @Inject
    EncodingSwitcher(Opener opener, Formats formats) {
        this.opener = opener;
        this.formats = formats;
    }

    /** For a record that has no file, such as one game of a collection, it asks which file is meant. */
    public void reopen(Document document) {
        Path own = document.file();
        Path file = own != null ? own : opener.choose(TEXT.get("recode.title"));
        if (file == null) {
            return;
        }
        RecordFiles files = formats.files();
        Reading how = opener.reading();
        Charset encoding = EncodingDialog.ask(
                String.valueOf(file.getFileName()),
                own == null ? null : document.origin().encoding(),
                (tried, progress) -> files.read(file, how.in(tried), progress).study());
        if (encoding == null) {
            return;
        }
        Document open = opener.showing(file);
        if (open == null) {
            opener.receive(opener.read(file, encoding, false));
        } else if (!open.isDirty()
                || Problems.ask(
                                TEXT.get("recode.title"),
                                TEXT.get("recode.question", open.name()),
                                TEXT.get("recode.discard"))
                        == 0) {
            opener.reload(open, encoding);
        }
    }
}
