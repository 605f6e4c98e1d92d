/** The games of Renju Kozou (連珠小僧). */
@NullMarked
package fivefold.formats.rnj;

import org.jspecify.annotations.NullMarked;
