package fivefold.lan.host;

import fivefold.lan.ChatLine;
import fivefold.lan.PupilView;
import java.util.List;

/**
 * What a pupil's browser shows.
 *
 * @param token the pupil's own
 * @param version differs whenever the rest does
 * @param seen goes back with each move and choice
 * @param error why what the pupil has just sent was refused; mostly empty
 */
public record BrowserPage(
        String token, String name, String version, long seen, PupilView view, List<ChatLine> chat, String error) {}
