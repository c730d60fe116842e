//! Writing frames as a GIF. Each holds only the pixels that differ from the frame before.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

/// The palette's last place stands for a pixel that has not changed.
const UNCHANGED: u8 = 255;

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    palette: NeuQuant,
    /// For each color, at 6 bits to a channel. `UNCHANGED` until it has been looked up.
    places: Vec<u8>,
    /// What a viewer shows by now.
    shown: Vec<u8>,
}

impl Film {
    /// `sample` is RGBA pixels, from which the palette is chosen.
    pub fn new(width: u16, height: u16, sample: &[u8]) -> Result<Self, EncodingError> {
        let palette = NeuQuant::new(1, UNCHANGED.into(), sample);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let (width, height) = (usize::from(width), usize::from(height));
        Ok(Self {
            encoder,
            width,
            palette,
            places: vec![UNCHANGED; 1 << 18],
            shown: vec![UNCHANGED; width * height],
        })
    }

    /// The frame stays for so many hundredths of a second.
    pub fn add(&mut self, rgba: &[u8], delay: u16) -> Result<(), EncodingError> {
        let mut changes = Vec::with_capacity(self.shown.len());
        for (pixel, shown) in rgba.chunks_exact(4).zip(&mut self.shown) {
            let place =
                &mut self.places[pixel[..3].iter().fold(0, |key, it| key << 6 | usize::from(it >> 2))];
            if *place == UNCHANGED {
                *place = self.palette.index_of(pixel) as u8;
            }
            changes.push(if std::mem::replace(shown, *place) == *place { UNCHANGED } else { *place });
        }
        let has_changed = |row: &[u8]| row.iter().any(|it| *it != UNCHANGED);
        let top = changes.chunks(self.width).position(has_changed).unwrap_or(0);
        let bottom = changes.chunks(self.width).rposition(has_changed).unwrap_or(0) + 1;
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: self.width as u16,
            height: (bottom - top) as u16,
            buffer: changes[top * self.width..bottom * self.width].into(),
            ..Frame::default()
        })
    }

    pub fn bytes_so_far(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_holds_only_the_rows_that_changed() {
        let (red, blue) = ([255, 0, 0, 255], [0, 0, 255, 255]);
        let mut film = Film::new(2, 3, &[red, blue].concat().repeat(2000)).unwrap();
        let changed = [red, red, red, blue, red, red].concat();
        for frame in [&[red; 6].concat(), &changed, &changed] {
            film.add(frame, 5).unwrap();
        }
        let bytes = film.finish().unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<_> = options.read_info(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
        assert_eq!(frames.iter().map(|it| (it.top, it.height)).collect::<Vec<_>>(), [(0, 3), (1, 1), (0, 1)]);
        assert_eq!(frames[0].buffer, [red; 6].concat());
        assert_eq!((frames[1].buffer[3], &frames[1].buffer[4..]), (0, &blue[..]));
    }
}
