package fivefold.formats.renlib;

import fivefold.formats.ReadResult;
import fivefold.records.RecordException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Libraries written out by hand. */
final class Libs {
    static final String HEADER = "FF 'RenLib' FF 0304 FFFFFFFFFFFFFFFFFFFF ";
    static final String OLD_HEADER = HEADER.replace("0304", "0300");

    private Libs() {}

    /** Hexadecimal digits, and text between single quotes. */
    static byte[] bytes(String description, Charset encoding) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        String[] parts = description.split("'", -1);
        for (int i = 0; i < parts.length; i++) {
            out.writeBytes(
                    i % 2 == 0 ? HexFormat.of().parseHex(parts[i].replace(" ", "")) : parts[i].getBytes(encoding));
        }
        return out.toByteArray();
    }

    static byte[] bytes(String description) {
        return bytes(description, StandardCharsets.UTF_8);
    }

    static ReadResult read(String records) throws IOException, RecordException {
        return ReadResult.from(new LibFormat(), bytes(HEADER + records));
    }
}
