package fivefold.web;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;

/** A link as a square of dark and light cells, with the light border that scanners need. */
public final class QrCode {
    private final BitMatrix cells;

    /** A link of more than about 2,900 characters does not fit. */
    public QrCode(String link) {
        try {
            cells = new QRCodeWriter().encode(link, BarcodeFormat.QR_CODE, 0, 0);
        } catch (WriterException tooLong) {
            throw new IllegalArgumentException(tooLong);
        }
    }

    public int size() {
        return cells.getWidth();
    }

    public boolean isDark(int column, int row) {
        return row < size() && cells.get(column, row);
    }

    /** Two rows to a line, in black on white whatever the terminal's own colours are. */
    public String forTerminal() {
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < size(); row += 2) {
            text.append("\u001b[30;107m");
            for (int column = 0; column < size(); column++) {
                text.append(" ▀▄█".charAt((isDark(column, row) ? 1 : 0) + (isDark(column, row + 1) ? 2 : 0)));
            }
            text.append("\u001b[0m\n");
        }
        return text.toString();
    }
}
