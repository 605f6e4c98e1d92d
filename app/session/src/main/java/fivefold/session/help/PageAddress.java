package fivefold.session.help;

import java.nio.file.Path;

/** A file of the manual, and the anchor of a heading in it. An empty anchor is the top. */
public record PageAddress(Path file, String anchor) {
    public static PageAddress ofGuide(Path install) {
        return new PageAddress(install.resolve("docs/guide/README.md"), "");
    }

    /** Where a relative link on this page leads. */
    PageAddress resolve(String link) {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? file : file.resolveSibling(parts[0]).normalize();
        return new PageAddress(target, parts.length == 2 ? parts[1] : "");
    }
}
