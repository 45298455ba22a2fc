"""Native build steps: the matrix, the trees and the site."""
