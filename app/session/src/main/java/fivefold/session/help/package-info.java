/** The manual's Markdown pages, read into paragraphs that the window can show without a browser. */
@NullMarked
package fivefold.session.help;

import org.jspecify.annotations.NullMarked;
