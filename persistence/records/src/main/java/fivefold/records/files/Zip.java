package fivefold.records.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import fivefold.records.RecordException;
import fivefold.records.text.Encodings;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/** The files in a zip archive. Nothing is unpacked to the disk, so their names can do no harm. */
final class Zip {
    /** What macOS and Windows add to an archive unasked. */
    private static final Pattern LITTER =
            Pattern.compile("(^|/)(__MACOSX/|\\._|\\.DS_Store$|Thumbs\\.db$|desktop\\.ini$)");

    private final ReadLimits allowance;
    private final Consumer<RecordException> damage;
    private final Visitor visitor;

    interface Visitor {
        /** Takes a member, its path in the archive, and the share of the archive before it. */
        void visit(String path, Source member, double share) throws IOException;
    }

    private Zip(ReadLimits allowance, Consumer<RecordException> damage, Visitor visitor) {
        this.allowance = allowance;
        this.damage = damage;
        this.visitor = visitor;
    }

    static boolean recognizes(byte[] head) {
        String start = new String(head, 0, Math.min(4, head.length), ISO_8859_1);
        return start.equals("PK\3\4") || start.equals("PK\5\6");
    }

    static void visit(Path file, ReadLimits allowance, Consumer<RecordException> damage, Visitor visitor)
            throws IOException, RecordException {
        Zip zip = new Zip(allowance, damage, visitor);
        ZipFile archive;
        try {
            // Names that are not flagged as UTF-8 come byte for byte, and are decoded later.
            archive = new ZipFile(file.toFile(), ISO_8859_1);
        } catch (ZipException | EOFException unreadable) {
            String reason = String.valueOf(unreadable.getMessage());
            if (reason.contains("encrypted") || reason.contains("compression method")) {
                throw FileFaults.of("zip.unsupported");
            }
            zip.visitWithoutDirectory(file);
            return;
        }
        try (archive) {
            zip.visitAll(archive);
        }
    }

    private void visitAll(ZipFile archive) throws IOException {
        List<? extends ZipEntry> entries =
                archive.stream().filter(Zip::isWanted).toList();
        entries.forEach(entry -> allowance.unpack(Math.max(0, entry.getSize())));
        UnaryOperator<String> decode =
                decoderOf(entries.stream().map(ZipEntry::getName).toList());
        for (int i = 0; i < entries.size(); i++) {
            ZipEntry entry = entries.get(i);
            String path = decode.apply(entry.getName());
            check(archive, entry, path);
            visitor.visit(
                    path,
                    new Source(nameIn(path), () -> new Unpacking(archive.getInputStream(entry))),
                    (double) i / entries.size());
        }
    }

    /** {@link ZipFile} checks neither the sum nor the size. */
    private void check(ZipFile archive, ZipEntry entry, String path) throws IOException {
        try (Unpacking bytes = new Unpacking(archive.getInputStream(entry));
                CheckedInputStream summed = new CheckedInputStream(bytes, new CRC32())) {
            allowance.unpack(Math.max(0, summed.transferTo(OutputStream.nullOutputStream()) - entry.getSize()));
            if (bytes.isBroken()) {
                damage.accept(bytes.damage().in(path));
            } else if (summed.getChecksum().getValue() != entry.getCrc()) {
                damage.accept(FileFaults.of("zip.checksum").in(path));
            }
        }
    }

    /** The directory stands last, so an archive that is cut off can only be read from the front. */
    private void visitWithoutDirectory(Path file) throws IOException {
        String path = "";
        try (ZipInputStream in = new ZipInputStream(new BufferedInputStream(Files.newInputStream(file)), ISO_8859_1)) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                path = decoderOf(List.of(entry.getName())).apply(entry.getName());
                Unpacking bytes = new Unpacking(in);
                byte[] content = bytes.readAllBytes();
                allowance.unpack(content.length);
                if (isWanted(entry)) {
                    visitor.visit(path, Source.of(nameIn(path), content), Monitor.UNKNOWN);
                }
                if (bytes.isBroken()) {
                    break;
                }
            }
        } catch (ZipException | EOFException | IllegalArgumentException inAHeader) {
            damage.accept(brokenAt(path));
            return;
        }
        damage.accept(brokenAt(path));
    }

    private static RecordException brokenAt(String path) {
        return path.isEmpty() ? FileFaults.of("zip.broken") : FileFaults.of("zip.brokenAt", path);
    }

    private static boolean isWanted(ZipEntry entry) {
        return !entry.isDirectory() && !LITTER.matcher(entry.getName()).find();
    }

    /** Windows writes names in its code page. They become titles and messages, so they lose control characters. */
    private static UnaryOperator<String> decoderOf(List<String> names) {
        Predicate<String> isBytes = ISO_8859_1.newEncoder()::canEncode;
        String sample = names.stream()
                .filter(isBytes)
                .filter(name -> name.chars().anyMatch(c -> c > Byte.MAX_VALUE))
                .limit(1000)
                .collect(Collectors.joining("\n"));
        Charset encoding = Encodings.detect(sample.getBytes(ISO_8859_1));
        return name -> (isBytes.test(name) ? new String(name.getBytes(ISO_8859_1), encoding) : name)
                .replaceAll("\\p{Cc}", " ");
    }

    private static String nameIn(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
