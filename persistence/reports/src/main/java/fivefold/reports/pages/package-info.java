/** Studies and lessons as web pages and worksheets. */
@NullMarked
package fivefold.reports.pages;

import org.jspecify.annotations.NullMarked;
