package fivefold.workbench.commands;

import static java.util.Objects.requireNonNullElse;

import fivefold.game.Rule;
import fivefold.records.RecordFormat;
import fivefold.session.files.Formats;
import fivefold.session.files.Saver;
import fivefold.session.records.Document;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.workbench.exchange.ExportDialog;
import fivefold.workbench.files.EncodingSwitcher;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import org.eclipse.e4.core.di.annotations.Execute;

/** The commands that deal with other programs' files. */
public final class ExchangeCommands {
    private ExchangeCommands() {}

    public static final class Reopen {
        @Execute
        void run(EncodingSwitcher switcher, Document document) {
            switcher.reopen(document);
        }
    }

    public static final class Export {
        @Execute
        void run(Saver saver, Formats formats, Settings settings, Document document) {
            List<RecordFormat> writers = formats.writers();
            RecordFormat last = formats.writer(settings.get(Setting.EXPORT_FORMAT));
            var export = ExportDialog.ask(document, writers, requireNonNullElse(last, writers.get(0)));
            if (export != null) {
                settings.set(Setting.EXPORT_FORMAT, export.format().id());
                saver.export(document, export);
            }
        }
    }

    public static final class PreferRule implements Checkable {
        private final Settings settings;

        @Inject
        PreferRule(Settings settings) {
            this.settings = settings;
        }

        @Execute
        void run(@Named(CommandParameter.ID) String rule) {
            settings.set(Setting.PREFERRED_RULE, CommandParameter.as(Rule.class, rule));
        }

        @Override
        public boolean isChecked(String rule) {
            return settings.get(Setting.PREFERRED_RULE) == CommandParameter.as(Rule.class, rule);
        }
    }
}
