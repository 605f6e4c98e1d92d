@NullMarked
package fivefold.study.atlas;

import org.jspecify.annotations.NullMarked;
