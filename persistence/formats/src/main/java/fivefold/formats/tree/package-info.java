/** What the formats that hold whole trees share: building and walking a tree, and their bytes and text. */
@NullMarked
package fivefold.formats.tree;

import org.jspecify.annotations.NullMarked;
